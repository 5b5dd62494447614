// The script of the take-home file, which has no server and so plays the games itself.

import { offerOtherClasses } from "./ui/file/classproof.js";
import { offerOtherGames } from "./ui/file/games.js";
import { editLookups } from "./ui/file/lookup.js";
import { checkMaps } from "./ui/file/map.js";
import { standInForSite } from "./ui/file/offline.js";
import { showPages } from "./ui/file/pages.js";
import { noteInTable, playMatches } from "./ui/file/play.js";
import { startPage } from "./ui/page.js";

startPage(noteInTable);
playMatches();
offerOtherGames();
editLookups();
checkMaps();
offerOtherClasses();
standInForSite();
showPages();
