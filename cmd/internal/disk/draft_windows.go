package disk

func newDraft(target string) (*draft, error) { return newPlainDraft(target) }
