// The script of the site. Every page works without it, as plain links and forms.

import { startPage } from "./ui/page.js";
import { followHistory } from "./ui/site/address.js";
import { keepCourseOffline } from "./ui/site/offline.js";
import { keepPlace } from "./ui/site/place.js";
import { abandonRequests, fetchRegions } from "./ui/site/requests.js";
import { watchEdits } from "./ui/site/swap.js";

startPage(
  (_, { losses = [] }) =>
    (position) =>
      losses.includes(position),
);
followHistory(abandonRequests);
fetchRegions();
watchEdits();
keepPlace();
keepCourseOffline();
