// How input reaches ImGui; see src/platform/web/input.cpp. Points are in CSS pixels from the
// canvas's corner.

export interface NativeInput {
  movePointer(x: number, y: number, touch: boolean, shift: boolean): void;
  leavePointer(): void;
  /** 0 is the left button, 1 the middle and 2 the right, as in the DOM. */
  pressButton(button: number, down: boolean): void;
  /** Whether the next press follows the last soon enough to make a double click. */
  allowDoubleClick(allowed: boolean): void;
  turnWheel(notches: number): void;
  /** False if no panel or list at that point takes swipes. */
  scrollPanel(x: number, y: number, distance: number): boolean;
  suitFingers(fingers: boolean): void;
  popupIsOpen(): boolean;
  pressEscape(): void;
  /** The CSS cursor that ImGui asks for. */
  wantedCursor(): string;
  /** ImGui takes one press or release a frame. */
  inputIsWaiting(): boolean;
}
