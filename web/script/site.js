// The script of the site. Every page works without it, as plain links and forms.

import { sure } from "./game/sure.js";
import { startPage } from "./ui/page.js";
import { announceSwap } from "./ui/region.js";
import { followHistory } from "./ui/site/address.js";
import { keepCourseOffline } from "./ui/site/offline.js";
import { keepPlace } from "./ui/site/place.js";
import { abandonRequests, fetchRegions } from "./ui/site/requests.js";
import { watchEdits } from "./ui/site/swap.js";

startPage((scene, position) => sure(scene.notes?.[position]));
// A whole page is dealt by a redirect, which a reload and Back do not repeat.
announceSwap({ dealt: performance.getEntriesByType("navigation").some((timing) => timing.toJSON().redirectCount > 0) });
followHistory(abandonRequests);
fetchRegions();
watchEdits();
keepPlace();
keepCourseOffline();
