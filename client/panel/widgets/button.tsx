import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { Icon } from "./icon";

/** In a list, Tab reaches only the buttons of the row that has the focus. */
export const IsTabStop = createContext(true);

interface ButtonProps {
  readonly look: "primary" | "secondary" | "link" | "icon" | "chip" | "count";
  readonly icon?: string;
  /** Its tooltip, and its name where it shows no text. */
  readonly title?: string;
  readonly isPressed?: boolean;
  readonly onPress: () => void;
  readonly children?: ComponentChildren;
}

export function Button({ look, icon, title, isPressed, onPress, children }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={`button ${look}`}
      title={title}
      aria-label={children === undefined ? title : undefined}
      aria-pressed={isPressed}
      tabIndex={useContext(IsTabStop) ? 0 : -1}
      onClick={(event) => {
        // The row around it would fold.
        event.stopPropagation();
        onPress();
      }}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
