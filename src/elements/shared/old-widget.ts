import type { TemplateResult } from 'lit';
import type { InputError } from '../../core/shared/input-error.js';
import { ErrorController } from './error-controller.js';
import { fire, type DetailOf, type Events } from './events.js';
import { announce, Widget } from './widget.js';

/** For the elements that are not on controllers yet. */
export abstract class OldWidget extends Widget {
  private readonly fault = new ErrorController(this);

  protected fire<Name extends keyof Events>(name: Name, detail: DetailOf<Name>): void {
    fire(this, name, detail);
  }

  protected announce(text: string): void {
    announce(this, text);
  }

  protected renderError(error: InputError, authored = ''): unknown {
    this.fault.error = error;
    return this.fault.render(authored);
  }

  protected override render(): TemplateResult {
    this.fault.error = undefined;
    return super.render();
  }
}
