import type { Card } from "../api/types";
import { filled } from "./colour";

export function CardFace({ card }: { card: Card }) {
  const colour = card.colour || "#4b5348";
  return (
    <span class="card-face">
      <span class="card-head" style={filled(colour)}>
        <span>{card.suit}</span>
        <b>{card.corner}</b>
      </span>
      <strong>{card.title}</strong>
      {card.lines?.map((line) => (
        <span key={line} class="card-line">
          {line}
        </span>
      ))}
    </span>
  );
}
