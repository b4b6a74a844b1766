package disk

func newDraft(target string, readers access) (*draft, error) { return newPlainDraft(target, readers) }
