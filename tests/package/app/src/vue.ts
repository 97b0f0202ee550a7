import 'stripes-and-suspects';
import type {} from 'stripes-and-suspects/vue';
import { createApp } from 'vue';
import App from './App.vue';

createApp(App).mount('#app');
