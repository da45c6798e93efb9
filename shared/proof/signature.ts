// Ed25519 over canonical JSON. docs/fairness.md gives the bytes, and holders of signed files depend on them.
import { ed25519 } from "@noble/curves/ed25519.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import canonicalize from "canonicalize";
import { type Signature, signatureSchema } from "../game/record.ts";

/** Signed with its content, so that one kind of statement cannot pass for another. */
export type Label = "promise" | "record" | "checkpoint";

export type Signed<Content> = Content & { readonly signature: Signature };

/** The private key is only in its closure, where no log line or answer can reach it. */
export interface Signer {
  readonly publicKey: string;
  sign<Content extends object>(label: Label, content: Content): Signed<Content>;
}

/** RFC 8785. Throws for what that cannot write, such as half a surrogate pair. */
export const canonical = (value: unknown): string => canonicalize(value) ?? "";

export const jsonDigest = (value: unknown): string => bytesToHex(sha256(utf8ToBytes(canonical(value))));

const messageOf = (label: Label, content: object): Uint8Array =>
  utf8ToBytes(`xipai ${label} 1\n${canonical(content)}`);

export function signerOf(privateKey: Uint8Array): Signer {
  const publicKey = bytesToHex(ed25519.getPublicKey(privateKey));
  return {
    publicKey,
    sign: (label, content) => ({
      ...content,
      signature: { key: publicKey, value: bytesToHex(ed25519.sign(messageOf(label, content), privateKey)) },
    }),
  };
}

/** Whether the key in its `signature` signed all its other fields. Whose key that is, is the caller's to ask. */
export function hasGoodSignature(label: Label, { signature, ...content }: { signature?: unknown }): boolean {
  const { data } = signatureSchema.safeParse(signature);
  if (!data) return false;
  try {
    // By RFC 8032's rules: the library's default takes keys under which any signature passes.
    return ed25519.verify(hexToBytes(data.value), messageOf(label, content), hexToBytes(data.key), {
      zip215: false,
    });
  } catch {
    // What has no canonical form was never signed.
    return false;
  }
}
