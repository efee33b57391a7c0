// A link holds files after its `#`, which no server sees: JSON, compressed by zlib (which has a checksum), in base64url.
import { isValidPath } from "./files";

/** Paths and texts. The first is the one to show. */
export type Bundle = [string, string][];

export const linkPrefix = "#text=";
const longestLink = 100_000;
const mostBytes = 1_000_000;
const mostFiles = 100;

export class LinkError extends Error {}

async function transformed(bytes: Uint8Array<ArrayBuffer>, stream: GenericTransformStream): Promise<Uint8Array<ArrayBuffer>> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > mostBytes) controller.terminate();
      else controller.enqueue(chunk);
    },
  });
  const output = await new Response(new Blob([bytes]).stream().pipeThrough(stream).pipeThrough(limit)).arrayBuffer();
  if (size > mostBytes) throw new LinkError("This link holds more than 1 MB of text, so it was not opened.");
  return new Uint8Array(output);
}

export async function fragmentOf(bundle: Bundle): Promise<string> {
  const tooLarge = new LinkError("This is too much text for a link. Save the file, and send that.");
  const bytes = new TextEncoder().encode(JSON.stringify(bundle));
  if (bytes.length > mostBytes || bundle.length > mostFiles) throw tooLarge;
  const packed = await transformed(bytes, new CompressionStream("deflate"));
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  const fragment = linkPrefix + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (fragment.length > longestLink) throw tooLarge;
  return fragment;
}

function isBundle(value: unknown): value is Bundle {
  const isFile = (file: unknown): boolean =>
    Array.isArray(file) && typeof file[0] === "string" && isValidPath(file[0]) && typeof file[1] === "string";
  return Array.isArray(value) && value.length > 0 && value.length <= mostFiles && value.every(isFile);
}

export async function bundleOf(fragment: string): Promise<Bundle> {
  if (fragment.length > longestLink) throw new LinkError("This link is too long, so it was not opened.");
  try {
    // Mail programs wrap a long link, and take the full stop after it for a part of it.
    const digits = decodeURIComponent(fragment.slice(linkPrefix.length)).replace(/\s|[.,;:)>]+$/g, "");
    const packed = Uint8Array.from(atob(digits.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    const bundle: unknown = JSON.parse(new TextDecoder().decode(await transformed(packed, new DecompressionStream("deflate"))));
    if (isBundle(bundle)) return bundle;
  } catch (error) {
    if (error instanceof LinkError) throw error;
  }
  throw new LinkError("This link is damaged, perhaps cut short, so it was not opened. Ask for it again.");
}
