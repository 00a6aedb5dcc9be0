export function AdviceBar() { return null; }
