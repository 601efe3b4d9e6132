import { basename } from "pathe";
import type { VNode } from "preact";
import type { SourcePlace } from "../../../server/src/plan/review";
import { send } from "../host";
import { Button } from "./button";
import { Text } from "./text";

export function reveal(place: SourcePlace | undefined): void {
  if (place) send({ type: "reveal", place });
}

export function PlaceLink({ place }: { place: SourcePlace | undefined }): VNode | null {
  if (!place) return null;
  return (
    <span class="place">
      <Button look="link" title="Go to the source" onPress={() => reveal(place)}>
        <Text>{`${basename(place.path)}:${place.range.start.line + 1}`}</Text>
      </Button>
    </span>
  );
}
