// Writes the difference between two views as a patch of TableState, which Colyseus's decoder reads. Its own encoder
// needs a tracked copy of the state in each room, which costs more memory and time than the table itself.
import { encode, Metadata, OPERATION, type Schema } from "@colyseus/schema";
import type { Player } from "../../shared/game/match.ts";
import type { OwnView } from "../../shared/game/view.ts";
import { TableState } from "../../shared/protocol/state.ts";
import type { TableView } from "../../shared/protocol/table-view.ts";

type SchemaClass = new () => Schema;
type Primitive =
  "string" | "boolean" | "number" | "uint8" | "uint16" | "uint32" | "int16" | "int32" | "float64";
type Type = Primitive | SchemaClass | { readonly array: Type };
type Encode = (bytes: Uint8Array, value: unknown, cursor: { offset: number }) => void;

const SWITCH_TO_STRUCTURE = 255;
/** A whole table is under 4 KB. */
const bytes = Buffer.alloc(64 * 1024);
const cursor = { offset: 0 };
/** The one whose fields or items the decoder takes the next bytes to be. */
let current: Structure | undefined;

/** An object or a list at one place in the state, such as East's discards. It has the same id in every room. */
class Structure {
  static #count = 0;
  readonly id = Structure.#count++;
  /** In the order of their numbers on the wire. A list has none. */
  readonly fields: readonly { name: string; type: Type; isPrivate: boolean }[] = [];
  readonly itemType: Type | undefined;
  readonly #children: Structure[] = [];

  constructor(type: Type) {
    if (typeof type === "object") this.itemType = type.array;
    if (typeof type !== "function") return;
    const metadata = Metadata.initialize(type);
    this.fields = Object.entries<Type>(Metadata.getFields(type)).map(([name, type], index) => ({
      name,
      type,
      isPrivate: Boolean(Metadata.hasViewTagAtIndex(metadata, index)),
    }));
  }

  child(index: number): Structure {
    this.#children[index] ??= new Structure((this.itemType ?? this.fields[index]?.type) as Type);
    return this.#children[index];
  }

  indexOf(field: string): number {
    return this.fields.findIndex(({ name }) => name === field);
  }
}

const TABLE = new Structure(TableState);
const CHAIRS = TABLE.child(TABLE.indexOf("players"));
const OWN = CHAIRS.child(0).indexOf("own");

/** What everyone may see: only fields that the schema declares, and none that it marks private. */
export function tablePatch(after: TableView, before?: TableView): Buffer {
  return written(() => writeStructure(TABLE, after, before));
}

/** For that player alone. It can follow any other patch. */
export function ownPatch(player: Player, after?: OwnView, before?: OwnView): Buffer {
  const chair = CHAIRS.child(player);
  return written(() => writeSlot(chair, OWN, chair.fields[OWN]?.type as Type, after, before));
}

function written(write: () => void): Buffer {
  cursor.offset = 0;
  current = undefined;
  write();
  if (cursor.offset > bytes.length) throw new RangeError("The table's state is too large to send");
  return Buffer.from(bytes.subarray(0, cursor.offset));
}

function writeStructure(structure: Structure, after: object, before?: object): void {
  const { fields, itemType } = structure;
  if (itemType) {
    const [items, old] = [after as unknown[], (before ?? []) as unknown[]];
    for (let index = 0; index < Math.max(items.length, old.length); index++)
      writeSlot(structure, index, itemType, items[index], old[index]);
    return;
  }
  const [values, old] = [after as Record<string, unknown>, before as Record<string, unknown> | undefined];
  fields.forEach(({ name, type, isPrivate }, index) => {
    if (!isPrivate) writeSlot(structure, index, type, values[name], old?.[name]);
  });
}

/** One field or item. Views share what has not changed, so most end at the first line. */
function writeSlot(parent: Structure, index: number, type: Type, value: unknown, old: unknown): void {
  if (value === old) return;
  if (value === undefined) {
    writeOperation(parent, index, OPERATION.DELETE);
  } else if (typeof type === "string") {
    // In a list, ADD would push the old item along.
    writeOperation(parent, index, parent.itemType && old !== undefined ? OPERATION.REPLACE : OPERATION.ADD);
    (encode[type] as Encode)(bytes, value, cursor);
  } else {
    const child = parent.child(index);
    if (old === undefined) {
      writeOperation(parent, index, OPERATION.ADD);
      encode.number(bytes, child.id, cursor);
    }
    writeStructure(child, value as object, old as object | undefined);
  }
}

function writeOperation(structure: Structure, index: number, operation: OPERATION): void {
  if (structure !== current) {
    encode.uint8(bytes, SWITCH_TO_STRUCTURE, cursor);
    encode.number(bytes, structure.id, cursor);
    current = structure;
  }
  encode.uint8(bytes, structure.itemType ? operation : operation | index, cursor);
  if (structure.itemType) encode.number(bytes, index, cursor);
}
