<script setup lang="ts">
import "minesweeper-game";
import type { MinesweeperState } from "minesweeper-game";
import { ref } from "vue";

const last = ref<MinesweeperState>();
</script>

<template>
  <minesweeper-game level="medium" no-guess @minesweeper-end="last = $event.detail" />
  <output>{{ last?.status }}</output>
</template>
