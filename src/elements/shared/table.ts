import { css, html, nothing, type TemplateResult } from 'lit';

export function table(
  head: readonly string[],
  rows: readonly (readonly unknown[])[],
  caption?: string,
): TemplateResult {
  const cells = (row: readonly unknown[]): unknown => row.map((cell) => html`<td>${cell}</td>`);
  return html`<table>
    ${caption ? html`<caption class="title" .textContent=${caption}></caption>` : nothing}
    <tr>
      ${head.map((name) => html`<th scope="col">${name}</th>`)}
    </tr>
    ${rows.map(
      (row) =>
        html`<tr>
          ${cells(row)}
        </tr>`,
    )}
  </table>`;
}

export const tableStyles = css`
  table {
    border-collapse: collapse;
  }

  caption,
  th,
  td {
    padding: 0.1em 0.4em;
    text-align: left;
  }

  td .icon {
    margin-right: 0.3em;
    vertical-align: middle;
  }

  th,
  td {
    border: 1px solid var(--edge);
  }
`;
