export const TERRAFORM_VERSION = "1.15.5";

export const PROVIDER_VERSIONS = {
  aws: "6.46.0",
  azurerm: "4.74.0",
  google: "7.33.0",
  null: "3.3.0",
  random: "3.9.0",
  time: "0.14.0",
  tls: "4.3.0",
} as const;

/** The root module in `roots/<name>`, which finds its repository at `./upstream`. */
export interface Case {
  readonly name: string;
  /** Its folder in the corpus is `owner+name`. */
  readonly repository: string;
  /** The folders to copy, if not the whole repository. */
  readonly folders?: readonly string[];
  readonly providers: readonly (keyof typeof PROVIDER_VERSIONS)[];
  /** Files that need a provider that conda-forge lacks. */
  readonly droppedFiles?: readonly string[];
  /** Resource types of such a provider. Each such resource becomes an empty `terraform_data`. */
  readonly stubbedTypes?: readonly string[];
  /** Arguments and nested blocks that google-beta has and google lacks. */
  readonly droppedArguments?: readonly string[];
}

const AWS_MODULES = "terraform-aws-modules/terraform-aws";
const FABRIC = "GoogleCloudPlatform/cloud-foundation-fabric";

export const CASES: readonly Case[] = [
  { name: "aws-vpc", repository: `${AWS_MODULES}-vpc`, providers: ["aws"] },
  { name: "aws-security-group", repository: `${AWS_MODULES}-security-group`, providers: ["aws"] },
  { name: "aws-s3-bucket", repository: `${AWS_MODULES}-s3-bucket`, providers: ["aws"] },
  { name: "aws-iam", repository: `${AWS_MODULES}-iam`, providers: ["aws"] },
  { name: "aws-rds", repository: `${AWS_MODULES}-rds`, providers: ["aws", "random"] },
  { name: "null-label", repository: "cloudposse/terraform-null-label", providers: [] },
  {
    name: "azure-key-vault",
    repository: "Azure/terraform-azurerm-avm-res-keyvault-vault",
    providers: ["azurerm", "time"],
    droppedFiles: ["main.telemetry.tf"],
  },
  {
    name: "azure-aks",
    repository: "Azure/terraform-azurerm-aks",
    providers: ["azurerm", "null", "time", "tls"],
    stubbedTypes: ["azapi_update_resource"],
  },
  {
    name: "google-network",
    repository: "terraform-google-modules/terraform-google-network",
    providers: ["google"],
  },
  {
    name: "fabric-network",
    repository: FABRIC,
    folders: ["modules/net-vpc", "modules/net-vpc-firewall", "modules/dns"],
    providers: ["google"],
    droppedArguments: ["reverse_lookup", "service_directory_config"],
  },
  {
    name: "fabric-project",
    repository: FABRIC,
    folders: ["modules/project", "modules/gcs"],
    providers: ["google"],
    stubbedTypes: ["google_project_service_identity"],
  },
  {
    name: "fabric-factory",
    repository: FABRIC,
    folders: ["modules"],
    providers: ["google"],
    stubbedTypes: ["google_project_service_identity", "google_folder_service_identity"],
  },
];
