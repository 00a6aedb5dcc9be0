export function TestsView() { return null; }
