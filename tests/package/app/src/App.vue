<script setup lang="ts">
import type { PuzzleSolvedDetail, ZebraPuzzle } from 'stripes-and-suspects';
import { generate } from 'stripes-and-suspects/zebra';
import { ref } from 'vue';

// A ref, so that the element is given one of Vue's proxies.
const puzzle = ref(generate({ seed: 'package', houses: 3, categories: 2 }));
const news = ref('');

function onSolved({ target, detail }: CustomEvent<PuzzleSolvedDetail>) {
  news.value = `${(target as ZebraPuzzle).current?.seed} solved, ${detail.hints} hints`;
}
</script>

<template>
  <output>{{ news }}</output>
  <zebra-puzzle
    class="game"
    :puzzle="puzzle"
    save="off"
    print-answer="on"
    :hints="false"
    @puzzle-save-error="news = $event.detail.message"
    @puzzle-solved="onSolved"
  />
  <exact-cover-view example="knuth" :start-at="2" />
</template>
