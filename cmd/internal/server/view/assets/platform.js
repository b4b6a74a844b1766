// Two pages end a step that a course platform has begun.
{
  document.getElementById("to-platform")?.submit();

  // The message has no secret, so any site may get it.
  const subject = document.getElementById("registered")?.dataset.subject;
  if (subject) (window.opener ?? window.parent).postMessage({ subject }, "*");
}
