declare module "*.svg" {
  const fileName: string;
  export default fileName;
}
