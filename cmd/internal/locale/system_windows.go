package locale

import "golang.org/x/sys/windows"

// system goes by the languages of the user's menus.
func system() Locale {
	names, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // without them it is English
	return FirstSpoken(names)
}

var ownFaults = []fault{
	{windows.ERROR_PATH_NOT_FOUND, noSuchFile},
	{windows.ERROR_ACCESS_DENIED, notPermitted},
	{windows.ERROR_DISK_FULL, diskIsFull},
}
