"use strict";

// Loads a round's hints and pictures when they are first wanted. reel.py writes them.
const KEPT_REELS = 120;
const reels = new Map();
const awaited = new Map();

function reelArrived(number, packed) {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const text = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  awaited.get(number)?.(new Response(text).json());
  awaited.delete(number);
}

// Resolves to null if the round's file is missing.
function reelOf({ round, key }) {
  if (!reels.has(round)) {
    if (reels.size >= KEPT_REELS) reels.delete([...reels.keys()].find((number) => !awaited.has(number)));
    const script = document.head.appendChild(document.createElement("script"));
    const reel = new Promise((resolve) => {
      awaited.set(round, resolve);
      script.onload = script.onerror = () => {
        resolve(null);
        script.remove();
      };
    });
    reels.set(round, reel);
    script.src = `reels/${round}.js?${key}`;
  }
  return reels.get(round);
}

function sourcesOf({ frames, elements }, { step, card, answers }) {
  const frame = frames[answers ? "answers" : `${step}.${card}`] ?? frames.start;
  const documents = Object.values(frame).map((numbers) => numbers.map((number) => elements[number]).join("<"));
  return documents.map((svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`);
}

const missingReel = ({ round }) => `reels/${round}.js is missing. A report is the whole folder, not this page alone.`;
