declare module 'virtual:georgia-counties' {
  const counties: (GeoJSON.Feature & { id: string })[];
  export default counties;
}
