export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const grouped = (count: string | number): string => BigInt(count).toLocaleString("en-US");

export function counted(count: string | number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${String(count) === "1" ? one : many}`;
}
