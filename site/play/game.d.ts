// What wasm-bindgen makes of src/web/game.rs and src/app/platform/browser/events.rs.

export default function load(options: { module_or_path: Response }): Promise<unknown>;
export function start(): void;
export function hide(): void;
export function notify(text: string): void;
export function openFile(name: string, content: Uint8Array): void;
export function paste(text: string): void;
export function enterLine(line: string): void;
