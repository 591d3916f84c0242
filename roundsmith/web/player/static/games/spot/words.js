import { speaker } from "../../shell/language.js";

export const say = speaker("player-spot");
