/** What an editor shows when it has no draft and its author gave it no text. */
export const EXAMPLE = `# Lantern Lane

Three friends live in a row of three houses.

Name: Ada, Ben, Cleo
Pet: cat, fox, zebra
Drink: cocoa, juice, tea

1. Ben lives in the middle house.
2. The fox's owner lives directly left of Ben.
3. Ada has neither the fox nor the cat.
4. The tea drinker lives next to Cleo.
5. The zebra's owner does not drink juice.

Who has the zebra?
`;
