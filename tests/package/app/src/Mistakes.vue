<script setup lang="ts"></script>

<template>
  <!-- @vue-expect-error A number is not a puzzle. -->
  <zebra-puzzle :puzzle="42" />
  <!-- @vue-expect-error A switch is on or off. -->
  <zebra-puzzle print-answer="perhaps" />
  <!-- @vue-expect-error A move has no time. -->
  <zebra-puzzle @puzzle-move="$event.detail.time" />
  <!-- @vue-expect-error That is the other game's. -->
  <vitral-puzzle :houses="4" />
</template>
