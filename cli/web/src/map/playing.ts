/** How long a turn stays on the map while the battle plays. */
export const TURN_MILLISECONDS = 700;
