import { ContextConsumer } from '@lit/context';
import { html, LitElement } from 'lit';
import { zebraContext } from 'stripes-and-suspects/context';

class ZebraOwner extends LitElement {
  game = new ContextConsumer(this, {
    context: zebraContext,
    subscribe: true,
    callback: (game) => game?.subscribe(() => this.requestUpdate()),
  });

  render() {
    const game = this.game.value;
    const names = game?.puzzle.categories.find(({ name }) => name === 'Name');
    const owner = names?.values.find((name) => game?.markOf(name, 'zebra') === 'yes');
    return html`<p>The zebra: ${owner ?? 'not found yet'}</p>`;
  }
}
customElements.define('zebra-owner', ZebraOwner);
