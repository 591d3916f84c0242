// The round that this tab shows. It is kept in the history entry, so that Back returns to it and two tabs can differ.
// It stays out of the address, where a bookmark would lead back to it for ever.

/** @returns {number | undefined} */
export const rememberedRound = () => history.state?.round;

/** Whether that round is a day that was being played, rather than one that was chosen. @returns {boolean} */
export const isUnderWay = () => history.state?.underWay === true;

/** @param {string} game @param {number} [round] Without one, the game's own choice applies. */
export function rememberRound(game, round, underWay = false) {
  history.replaceState({ round, underWay }, "", `#${game}`);
}
