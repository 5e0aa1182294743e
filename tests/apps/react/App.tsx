import "minesweeper-game";
import type { MinesweeperState } from "minesweeper-game";
import { useState } from "react";

export default function App() {
  const [last, setLast] = useState<MinesweeperState>();
  return (
    <>
      <minesweeper-game level="medium" noGuess onminesweeper-end={(end) => setLast(end.detail)} />
      <output>{last?.status}</output>
    </>
  );
}
