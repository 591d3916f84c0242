import { speaker } from "../../shell/language.js";

export const say = speaker({
  title: ["Spot the difference", "틀린 그림 찾기"],
  tagline: ["Two doodles, almost the same. Look closer.", "똑같아 보이는 두 그림, 어디가 다를까요?"],
  left: ["First picture", "첫 번째 그림"],
  right: ["Second picture", "두 번째 그림"],
  found: ["Found {count}/{total}", "찾은 곳 {count}/{total}"],
  hint: ["Hint", "힌트"],
  won: ["All {total} found. Wrong taps: {misses}.", "{total}곳을 모두 찾았습니다. 잘못 누른 횟수: {misses}번"],
  ruleTap: [
    "Tap each difference, in either picture. Something may be missing, moved, resized or another colour.",
    "서로 다른 곳을 찾아 어느 쪽 그림에서든 눌러 주세요. 없어지거나 옮겨진 것, 크기나 색이 바뀐 것이 있습니다.",
  ],
  ruleFresh: [
    "A hint closes in step by step. A fresh game draws a pair that nobody has seen before.",
    "힌트는 범위를 조금씩 좁혀 줍니다. 무작위 게임에서는 매번 새로운 그림이 나옵니다.",
  ],
  keyMove: ["Aim", "이동"],
  keyPick: ["Pick", "선택"],
});
