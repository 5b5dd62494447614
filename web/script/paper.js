// The script of the site's pages that are only paper. They are long, and have no game to play or coach.

import { helpWithForms } from "./ui/forms.js";
import { helpWithPrinting } from "./ui/print.js";
import { keepCourseOffline } from "./ui/site/offline.js";
import { dropSecondTaps } from "./ui/taps.js";

document.documentElement.classList.add("js");
dropSecondTaps();
helpWithForms();
helpWithPrinting();
keepCourseOffline();

// Back may come to another page with no load, if the offline copy made its entry.
const { pathname, search } = location;
addEventListener("popstate", () => location.pathname + location.search === pathname + search || location.reload());
