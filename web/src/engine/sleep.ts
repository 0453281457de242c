/** Goes on in a later task, so that the browser can paint and take input meanwhile. */
export const sleep = (milliseconds = 0): Promise<void> => new Promise((resume) => setTimeout(resume, milliseconds));
