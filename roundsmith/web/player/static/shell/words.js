import { speaker } from "./language.js";

export const say = speaker("player");
