// What wasm-bindgen makes of src/web/rules.rs.

export default function load(): Promise<unknown>;
export function state(): string;
export function tracker(request: string): string;
export function digits(request: string): string;
export function manual(request: string): string;
export function expert(request: string): string;
export function debrief(request: string): string;
export function think(request: string): string;
