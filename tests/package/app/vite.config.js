import vue from '@vitejs/plugin-vue';

const isCustomElement = (tag) => tag.includes('-');

export default {
  plugins: [vue({ template: { compilerOptions: { isCustomElement } } })],
  build: { rolldownOptions: { input: ['auto.html', 'plain.html', 'react.html', 'vue.html'] } },
};
