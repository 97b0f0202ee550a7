export type Counter = (amount: number, one?: string, many?: string) => string;

/** `amount(2, 'row')` is "2 rows". Not by `Intl.NumberFormat`, whose first use takes a whole frame. */
export function counter(thousands: string, point: string): Counter {
  return (amount, one, many = `${one}s`) => {
    const [whole, ...fraction] = String(Number(amount.toFixed(3))).split('.');
    const digits = [whole.replace(/\B(?=(\d{3})+$)/g, thousands), ...fraction].join(point);
    return one ? `${digits} ${amount === 1 ? one : many}` : digits;
  };
}
