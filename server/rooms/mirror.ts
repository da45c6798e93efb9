import { type ArraySchema, Metadata, type Schema } from "@colyseus/schema";

type SchemaClass = new () => Schema;
type FieldType = string | SchemaClass | { array: string | SchemaClass };
type Fields = Record<string, unknown>;

const fieldsByClass = new Map<unknown, [string, FieldType][]>();

/**
 * Makes a schema instance equal to a plain view, touching only what differs, so that the patch stays small.
 * Only fields that the schema declares are copied.
 */
export function mirror(target: Schema, source: object): void {
  for (const [name, type] of fieldsOf(target)) {
    const fields = target as unknown as Fields;
    const value = (source as Fields)[name];
    const next = mirrorValue(type, fields[name], value);
    if (next !== fields[name]) fields[name] = next;
  }
}

function mirrorValue(type: FieldType, current: unknown, value: unknown): unknown {
  if (typeof type === "string" || value === undefined) return value;
  if (typeof type === "function") {
    const child = (current as Schema | undefined) ?? new type();
    mirror(child, value as object);
    return child;
  }
  const items = current as ArraySchema<unknown>;
  const values = value as readonly unknown[];
  if (items.length > values.length) items.splice(values.length);
  values.forEach((item, index) => {
    const next = mirrorValue(type.array, items[index], item);
    if (index === items.length) items.push(next);
    else if (next !== items[index]) items[index] = next;
  });
  return items;
}

function fieldsOf({ constructor: schemaClass }: Schema): [string, FieldType][] {
  const fields = fieldsByClass.get(schemaClass) ?? Object.entries<FieldType>(Metadata.getFields(schemaClass));
  fieldsByClass.set(schemaClass, fields);
  return fields;
}
