// What travels between the page, its module and the workers; see src/platform/js/parcel.hpp.

/** 8-bit sRGB with straight alpha, top row first. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array<ArrayBuffer>;
}

export interface Parcel {
  words?: string[];
  image?: Pixels;
  bytes?: Uint8Array<ArrayBuffer>;
  /** For a worker to read as much of as it needs. */
  blob?: Blob;
  error?: string;
}

export function unwrap(parcel: Parcel | undefined): Parcel & { words: string[] } {
  if (!parcel || parcel.error !== undefined) throw new Error(parcel?.error ?? "there was no reply");
  return { words: [], ...parcel };
}

export function imageIn(parcel: Parcel): Pixels {
  if (!parcel.image) throw new Error("the reply holds no picture");
  return parcel.image;
}

export function bytesIn(parcel: Parcel): Uint8Array<ArrayBuffer> {
  return parcel.bytes ?? new Uint8Array();
}

/** The memory that a message can hand over instead of copying. */
export function buffersOf(parcels: Parcel[]): ArrayBuffer[] {
  return parcels.flatMap(({ image, bytes }) =>
    [image?.data, bytes].flatMap((data) => data?.buffer ?? []),
  );
}

export function paint(canvas: HTMLCanvasElement, { width, height, data }: Pixels): void {
  Object.assign(canvas, { width, height });
  canvas
    .getContext("2d")
    ?.putImageData(new ImageData(new Uint8ClampedArray(data.buffer), width, height), 0, 0);
}
