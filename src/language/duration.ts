/** Milliseconds as a clock shows them: 4:07, or 1:04:07. */
export function formatDuration(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const two = (amount: number): string => String(amount % 60).padStart(2, '0');
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`;
  return `${lead}:${two(seconds)}`;
}
