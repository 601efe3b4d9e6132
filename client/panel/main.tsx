import { render, type VNode } from "preact";
import { watchContent } from "./host";
import type { PanelContent } from "./messages";

function Panel({ title, source, preview, plan }: PanelContent): VNode {
  const planned = plan.status === "ready" ? plan.review : undefined;
  const review = source === "plan" ? planned : preview.columns[0]?.trial.review;
  return (
    <main>
      <h1>{title}</h1>
      <ul>
        {review?.changes.map(({ action, address }) => (
          <li>
            {action} {address}
          </li>
        ))}
      </ul>
    </main>
  );
}

const root = document.getElementById("root");
if (root) watchContent((content) => render(<Panel {...content} />, root));
