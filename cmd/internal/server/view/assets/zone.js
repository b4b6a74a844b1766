// The server writes every time, so it must know the browser's zone.
{
  const cookie = "mazejudge_zone=" + Intl.DateTimeFormat().resolvedOptions().timeZone;
  const isKnown = () => document.cookie.split("; ").includes(cookie);
  if (!isKnown()) {
    const lasting = cookie + "; path=/; max-age=31536000";
    document.cookie = lasting + "; samesite=lax";
    if (!isKnown()) document.cookie = lasting + "; samesite=none; secure; partitioned"; // in a platform's frame
    const showsTimes = document.body.dataset.person !== "0";
    if (isKnown() && showsTimes && "mayReload" in document.documentElement.dataset) location.reload();
  }
}
