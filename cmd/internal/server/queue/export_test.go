package queue

var KeepBeating = (*Worker).keepBeating
