import { type ArraySchema, Metadata, type Schema } from "@colyseus/schema";

type SchemaClass = new () => Schema;
type FieldType = string | SchemaClass | { array: string | SchemaClass };
type Fields = Record<string, unknown>;

const fieldsByClass = new Map<unknown, { name: string; type: FieldType }[]>();

/**
 * Makes a schema instance equal to a plain view, touching only what differs, so that the patch stays small.
 * Only fields that the schema declares are copied. `before` is the view that it mirrors now: plain objects
 * are far quicker to compare than a schema is to read.
 */
export function mirror(target: Schema, view: object, before?: object): void {
  const fields = target as unknown as Fields;
  for (const { name, type } of fieldsOf(target)) {
    const value = (view as Fields)[name];
    const old = (before as Fields | undefined)?.[name];
    if (value === old) continue;
    if (typeof type === "string" || value === undefined) fields[name] = value;
    else if (typeof type !== "function") {
      // An optional list does not exist until it is given.
      fields[name] ??= [];
      mirrorItems(fields[name] as ArraySchema<unknown>, type.array, value as [], (old ?? []) as []);
    } else if (old === undefined) fields[name] = created(type, value as object);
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

function fieldsOf({ constructor: schemaClass }: Schema): { name: string; type: FieldType }[] {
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
