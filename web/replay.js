// The page of one replay.
/* global byId, pageData, Player, replayTitle */
"use strict";

{
  const data = /** @type {ReplayData} */ (pageData());
  document.title = replayTitle(data);
  new Player(byId("replay", HTMLElement), data, { keys: window });
}
