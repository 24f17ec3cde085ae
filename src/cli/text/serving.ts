export const serving = {
  local: (url: string): string => `Clock Solitaire is at ${url}`,
  network: (url: string): string => `On your network: ${url}`,
  stop: 'Press Ctrl-C to stop.',
  alone: 'Only this computer can reach that address.',
  moved: (usual: number): string => `Port ${usual} is busy. A browser keeps separate saved games for each port.`,
  notBuilt: 'The web game is not built. Run "npm run build".',
  cannotListen({ code, message }: { code?: string; message: string }, host: string, port: number): string {
    switch (code) {
      case 'EADDRINUSE':
        return `Port ${port} is already in use. Choose another with --port, or --port 0 for any free one.`;
      case 'EACCES':
        return `You are not allowed to use port ${port}. Choose one above 1023 with --port.`;
      case 'EADDRNOTAVAIL':
      case 'ENOTFOUND':
      case 'EAI_AGAIN':
        return `"${host}" is not an address of this computer. --host alone listens on all of them.`;
      default:
        return `Cannot listen on ${host}, port ${port} (${message}).`;
    }
  },
};
