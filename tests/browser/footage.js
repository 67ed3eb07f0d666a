// Made-up pictures of a cube's faces: a video for Chromium's fake camera, and photos.

const [WIDTH, HEIGHT] = [320, 240];
/** Under a warm lamp, by the face that has the colour when the cube is solved. */
const INKS = {
  U: [240, 220, 185],
  R: [190, 32, 28],
  F: [35, 145, 60],
  D: [238, 198, 35],
  L: [238, 92, 22],
  B: [28, 62, 135],
  "?": [150, 30, 170],
};

/** The colour at each point of a picture of nine facelets, such as "UUFUUFUUF". With none it is a bare table. */
function painter(face, { x: left = 160, y: top = 120, side = 150, tilt = 0.06 } = {}) {
  const [cos, sin] = [Math.cos(tilt), Math.sin(tilt)].map((part) => (3 * part) / side);
  return (x, y) => {
    const [column, row] = [(x - left) * cos + (y - top) * sin + 1.5, (y - top) * cos - (x - left) * sin + 1.5];
    const light = 1.05 - x / 1500;
    if (!face || Math.min(column, row) < 0 || Math.max(column, row) >= 3)
      return [150, 115, 80].map((value) => (value + 6 * Math.sin(y / 3 + x / 40)) * light);
    const onSticker = [column, row].every((at) => Math.abs((at % 1) - 0.5) < 0.44);
    return onSticker
      ? INKS[face[3 * Math.floor(row) + Math.floor(column)]].map((value) => value * light)
      : [14, 13, 12];
  };
}

export const facesOf = (facelets) => facelets.match(/.{9}/g);

/** A Y4M file that shows each face for a second and a half. Chromium plays it over and over. */
export function video(faces) {
  const frames = faces.flatMap((face) => {
    const [colour, area] = [painter(face), WIDTH * HEIGHT];
    const planes = Buffer.alloc(area * 1.5);
    for (let at = 0; at < area; at++) {
      const [x, y] = [at % WIDTH, Math.floor(at / WIDTH)];
      const [r, g, b] = colour(x, y);
      const chroma = area + (y >> 1) * (WIDTH / 2) + (x >> 1);
      planes[at] = 16 + 0.257 * r + 0.504 * g + 0.098 * b;
      planes[chroma] = 128 - 0.148 * r - 0.291 * g + 0.439 * b;
      planes[chroma + area / 4] = 128 + 0.439 * r - 0.368 * g - 0.071 * b;
    }
    return Array(9)
      .fill([Buffer.from("FRAME\n"), planes])
      .flat();
  });
  return Buffer.concat([Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F6:1 Ip A1:1 C420jpeg\n`), ...frames]);
}

/** A BMP file, as Playwright's file chooser takes it. */
export function photo(face, placing) {
  const [colour, buffer] = [painter(face, placing), Buffer.alloc(54 + 3 * WIDTH * HEIGHT)];
  buffer.write("BM");
  [buffer.length, 0, 54, 40, WIDTH, -HEIGHT, 1 | (24 << 16)].forEach((it, at) => buffer.writeInt32LE(it, 2 + 4 * at));
  for (let at = 0; at < WIDTH * HEIGHT; at++)
    buffer.set(colour(at % WIDTH, Math.floor(at / WIDTH)).toReversed(), 54 + 3 * at);
  return { name: `${face}.bmp`, mimeType: "image/bmp", buffer };
}
