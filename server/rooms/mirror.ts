import { type ArraySchema, Metadata, type Schema } from "@colyseus/schema";

type SchemaClass = new () => Schema;
type Field = { readonly name: string; readonly type: FieldType };
type FieldType = string | SchemaClass | { array: string | SchemaClass };
type Fields = Record<string, unknown>;

const fieldsByClass = new Map<unknown, readonly Field[]>();
/** By parent and field. A turn and an offer come and go at every move, and are far dearer to make than to refill. */
const spares = new WeakMap<Schema, Record<string, Schema>>();

/**
 * Makes a schema instance equal to a plain view, touching only what differs, so that the patch stays small.
 * Only fields that the schema declares are copied. `before` is the view that it mirrors now: plain objects
 * are far quicker to compare than a schema is to read.
 */
export function mirror(target: Schema, view: object, before?: object): void {
  const fields = target as unknown as Fields;
  for (const { name, type } of fieldsOf(target.constructor)) {
    const value = (view as Fields)[name];
    const old = (before as Fields | undefined)?.[name];
    if (value === old) continue;
    if (typeof type === "string" || value === undefined) fields[name] = value;
    else if (typeof type !== "function") {
      // An optional list does not exist until it is given.
      fields[name] ??= [];
      mirrorItems(fields[name] as ArraySchema<unknown>, type.array, value as [], (old ?? []) as []);
    } else if (old === undefined) fields[name] = childFor(target, name, type, value as object);
    else mirror(fields[name] as Schema, value as object, old as object);
  }
}

function mirrorItems(
  items: ArraySchema<unknown>,
  type: string | SchemaClass,
  values: readonly unknown[],
  old: readonly unknown[],
): void {
  if (old.length > values.length) items.splice(values.length);
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (value === old[index]) continue;
    if (index >= old.length) items.push(typeof type === "string" ? value : created(type, value as object));
    else if (typeof type === "string") items[index] = value;
    else mirror(items.at(index) as Schema, value as object, old[index] as object);
  }
}

function created(type: SchemaClass, view: object): Schema {
  const child = new type();
  mirror(child, view);
  return child;
}

function childFor(parent: Schema, name: string, type: SchemaClass, view: object): Schema {
  const spare = spares.get(parent)?.[name];
  if (spare) {
    mirror(spare, view, spare);
    return spare;
  }
  const child = created(type, view);
  if (fieldsOf(type).every((field) => typeof field.type === "string"))
    spares.set(parent, { [name]: child, ...spares.get(parent) });
  return child;
}

function fieldsOf(schemaClass: unknown): readonly Field[] {
  let fields = fieldsByClass.get(schemaClass);
  if (!fields) {
    fields = Object.entries<FieldType>(Metadata.getFields(schemaClass)).map(([name, type]) => ({
      name,
      type,
    }));
    fieldsByClass.set(schemaClass, fields);
  }
  return fields;
}
