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
