// The server writes every time, so it must know the browser's zone.
{
  const cookie = "mazejudge_zone=" + Intl.DateTimeFormat().resolvedOptions().timeZone;
  const isKnown = () => document.cookie.split("; ").includes(cookie);
  if (!isKnown()) {
    document.cookie = cookie + "; path=/; max-age=31536000; samesite=lax";
    const showsTimes = document.body.dataset.person !== "0";
    if (isKnown() && showsTimes && "mayReload" in document.documentElement.dataset) location.reload();
  }
}
