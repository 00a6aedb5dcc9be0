export function SectionView(_: {id: string}) { return null; }
